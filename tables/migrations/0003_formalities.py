from django.db import migrations, models

# Release 1.0.0 told these lines by their words. Its files are read with the same pattern.
PATTERN = r"^(Quête accomplie|Récompense versée)|(a réglé ses pertes|a choisi son butin)\.$"
MARK = f"""
ALTER TABLE tables_line DISABLE TRIGGER is_final;
UPDATE tables_line SET formality = true WHERE text ~ '{PATTERN}';
ALTER TABLE tables_line ENABLE TRIGGER is_final;
"""


class Migration(migrations.Migration):
    dependencies = [("tables", "0002_journal_is_final")]
    operations = [
        migrations.AddField("line", "formality", models.BooleanField(default=False)),
        migrations.RunSQL(MARK, migrations.RunSQL.noop),
    ]
