import django.contrib.postgres.fields
import django.db.models.deletion
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('cards', '0002_initial'),
        ('shops', '0001_initial'),
        ('tables', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Item',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('kind', models.CharField(choices=[('quest', 'Quête'), ('scene', 'Scène'), ('place', 'Lieu'), ('npc', 'PNJ'), ('test', 'Test'), ('fight', 'Combat'), ('find', 'Trouvaille'), ('handout', 'Document')], max_length=10)),
                ('position', models.PositiveIntegerField(default=0)),
                ('title', models.CharField(max_length=120)),
                ('text', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('is_main', models.BooleanField(default=False)),
                ('reward_gold', models.PositiveIntegerField(default=0)),
                ('reward_xp', models.BooleanField(default=False)),
                ('reward_title', models.CharField(default='', max_length=100)),
                ('characteristic', models.CharField(choices=[('charisma', 'Charisme'), ('will', 'Volonté'), ('intellect', 'Intellect'), ('luck', 'Chance'), ('dexterity', 'Dextérité')], default='', max_length=10)),
                ('die', models.CharField(default='d6', max_length=5)),
                ('threshold', models.PositiveIntegerField(null=True)),
                ('enemy_life', models.PositiveIntegerField(default=20)),
                ('enemy_starts', models.BooleanField(default=False)),
                ('to_the_death', models.BooleanField(default=False)),
                ('flight_allowed', models.BooleanField(default=True)),
                ('revealed', models.BooleanField(default=False)),
                ('done', models.BooleanField(default=False)),
                ('paid', models.BooleanField(default=False)),
                ('picture', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='tables.picture')),
                ('scene', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='contents', to='prep.item')),
            ],
            options={
                'ordering': ['position', 'created_at'],
            },
        ),
        migrations.CreateModel(
            name='ItemCard',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('role', models.CharField(choices=[('reward', 'Récompense'), ('barda', 'Récompense pour le barda'), ('figure', 'Sa carte'), ('leader', 'Chef'), ('permanent', 'En jeu au départ'), ('reinforcement', 'Renfort'), ('deck', 'Deck du MJ')], max_length=14)),
                ('quantity', models.PositiveIntegerField(default=1)),
                ('turns', models.PositiveIntegerField(default=0)),
                ('item', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='cards', to='prep.item')),
                ('printing', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='cards.printing')),
            ],
        ),
        migrations.CreateModel(
            name='Scenario',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('title', models.CharField(max_length=120)),
                ('plane', models.CharField(default='', max_length=60)),
                ('pitch', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('telling', models.TextField(default='')),
                ('missions_checked', django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list, size=None)),
                ('state', models.CharField(choices=[('draft', 'En préparation'), ('running', 'En cours'), ('paused', 'En pause'), ('finished', 'Terminé')], default='draft', max_length=10)),
                ('succeeded', models.BooleanField(null=True)),
                ('started_at', models.DateTimeField(null=True)),
                ('finished_at', models.DateTimeField(null=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='scenarios', to='campaigns.campaign')),
                ('shops', models.ManyToManyField(related_name='scenarios', to='shops.shop')),
            ],
            options={
                'ordering': ['created_at'],
            },
        ),
        migrations.AddField(
            model_name='item',
            name='scenario',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='items', to='prep.scenario'),
        ),
        migrations.AddConstraint(
            model_name='scenario',
            constraint=models.UniqueConstraint(condition=models.Q(('state__in', ['running', 'paused'])), fields=('campaign',), name='one_scenario_under_way'),
        ),
    ]
