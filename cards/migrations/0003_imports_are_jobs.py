from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("cards", "0002_initial"), ("tables", "0006_jobs")]

    operations = [
        migrations.RunSQL(
            """
            INSERT INTO tables_job (id, kind, subject, key, state, step, outcome, started_at, link, collected)
            SELECT id, 'catalogue', source, 'catalogue', CASE step WHEN 'done' THEN 'done' ELSE 'failed' END, '',
                   COALESCE(NULLIF(outcome, ''), 'L’import a été interrompu.'), started_at, '', false
            FROM cards_catalogueimport
            """,
            migrations.RunSQL.noop,
        ),
        migrations.DeleteModel("CatalogueImport"),
    ]
