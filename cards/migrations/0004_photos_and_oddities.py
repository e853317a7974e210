import django.db.models.deletion
import uuid
from django.conf import settings
from django.db import migrations, models


# Until its next import, a catalogue is marked by the sets that are known today.
MARKS = """
UPDATE cards_printing SET oddity = 'universe' WHERE set_code = ANY(string_to_array(
    '40k acr afc afr bot clb fca fic fin ltc ltr mar msh pip rex sld spe spm tla tle tmc tmt who', ' '));
UPDATE cards_printing SET oddity = 'playtest' WHERE set_code = ANY(string_to_array(
    'cmb1 cmb2 ugl und unf unh ust', ' ')) OR set_code = 'mb2' AND card_id NOT IN (
    SELECT card_id FROM cards_printing WHERE set_code <> 'mb2');
UPDATE cards_printing SET oddity = 'meld' WHERE number LIKE '%b' AND set_code IN ('emn', 'bro', 'inr', 'v17')
    AND card_id IN (SELECT id FROM cards_card WHERE mana_cost = '' AND NOT 'land' = ANY(types));
UPDATE cards_printing SET plane = known.plane FROM (VALUES
    ('pmps', ''), ('pmic', ''), ('sta', 'Arcavios'), ('soa', 'Arcavios'), ('brr', 'Dominaria'), ('cst', 'Dominaria'),
    ('wot', 'Eldraine'), ('otp', 'Croisetonnerre'), ('eos', 'Les Confins')
) AS known (code, plane) WHERE set_code = known.code;
"""


class Migration(migrations.Migration):

    dependencies = [
        ('cards', '0003_imports_are_jobs'),
        ('tables', '0008_photos_job'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name='printing',
            name='oddity',
            field=models.CharField(choices=[('universe', 'Universe'), ('playtest', 'Playtest'), ('meld', 'Meld')], db_default='', default='', max_length=8),
        ),
        migrations.CreateModel(
            name='Camera',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('plane', models.TextField(default='')),
                ('token', models.TextField(unique=True)),
                ('lent_until', models.DateTimeField()),
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('seat', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='tables.seat')),
            ],
        ),
        migrations.CreateModel(
            name='Shot',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('taken_at', models.DateTimeField(auto_now_add=True)),
                ('upload', models.BinaryField(null=True)),
                ('preview', models.BinaryField(null=True)),
                ('reading', models.JSONField(null=True)),
                ('camera', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='shots', to='cards.camera')),
            ],
            options={
                'ordering': ['taken_at'],
            },
        ),
        migrations.RunSQL(MARKS, migrations.RunSQL.noop),
    ]
