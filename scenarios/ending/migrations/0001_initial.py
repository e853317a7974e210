import django.db.models.deletion
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('characters', '0001_initial'),
        ('prep', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Debt',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('reason', models.CharField(choices=[('harvest', 'Récolte'), ('fructification', 'Fructification'), ('exploration', 'Exploration'), ('scenario', 'Fin de scénario')], max_length=14)),
                ('grade', models.CharField(choices=[('basic', 'Terrain de base'), ('common', 'Commune'), ('uncommon', 'Peu commune'), ('rare', 'Rare'), ('mythic', 'Mythique'), ('plane', 'Carte de plan')], max_length=10)),
                ('plane', models.CharField(default='', max_length=60)),
                ('left', models.PositiveIntegerField(default=0)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='characters.character')),
            ],
            options={
                'ordering': ['created_at'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Interlude',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('weeks', models.PositiveIntegerField(default=0)),
                ('took_part', models.BooleanField(default=False)),
                ('xp', models.PositiveIntegerField(default=0)),
                ('reputations', models.JSONField(default=dict)),
                ('harvested', models.PositiveIntegerField(null=True)),
                ('point', models.CharField(choices=[('charisma', 'Charisme'), ('will', 'Volonté'), ('intellect', 'Intellect'), ('luck', 'Chance'), ('dexterity', 'Dextérité')], default='', max_length=10)),
                ('paid', models.BooleanField(null=True)),
                ('xp_settled', models.BooleanField(default=False)),
                ('rested', models.BooleanField(default=False)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='characters.character')),
                ('scenario', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='interludes', to='prep.scenario')),
            ],
            options={
                'ordering': ['created_at'],
            },
        ),
        migrations.CreateModel(
            name='Occupation',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('pursuit', models.CharField(choices=[('work', 'Travailler'), ('negotiate', 'Négocier'), ('research', 'Faire des recherches'), ('explore', 'Explorer les plans'), ('purify', 'Se purifier'), ('tend', 'Soigner sa réputation'), ('title', 'Obtenir un titre'), ('train', 'S’entraîner'), ('other', 'Autre occupation')], max_length=10)),
                ('subject', models.CharField(default='', max_length=100)),
                ('detail', models.TextField(default='')),
                ('gold', models.PositiveIntegerField(default=0)),
                ('needed', models.PositiveIntegerField(default=1)),
                ('done', models.PositiveIntegerField(default=0)),
                ('card_asked', models.BooleanField(default=False)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='characters.character')),
                ('condition', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='characters.condition')),
            ],
            options={
                'ordering': ['created_at'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Pastime',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('name', models.CharField(max_length=100)),
                ('months', models.PositiveIntegerField(default=1)),
                ('gold', models.PositiveIntegerField(default=0)),
                ('result', models.TextField(default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='pastimes', to='campaigns.campaign')),
            ],
            options={
                'ordering': ['created_at'],
            },
        ),
        migrations.CreateModel(
            name='Petition',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('kind', models.CharField(choices=[('career', 'Carrière'), ('research', 'Recherches'), ('negotiation', 'Négociation')], max_length=12)),
                ('text', models.TextField()),
                ('art', models.CharField(default='', max_length=100)),
                ('xp', models.PositiveIntegerField(default=0)),
                ('answered', models.BooleanField(default=False)),
                ('answer', models.TextField(default='')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='characters.character')),
            ],
            options={
                'ordering': ['created_at'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Stint',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('months', models.PositiveIntegerField(default=0)),
                ('interlude', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='stints', to='ending.interlude')),
                ('occupation', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='stints', to='ending.occupation')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.AddConstraint(
            model_name='interlude',
            constraint=models.UniqueConstraint(condition=models.Q(('retired', False)), fields=('character', 'scenario'), name='one_interlude_each'),
        ),
    ]
