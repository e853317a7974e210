import django.contrib.postgres.fields
import django.db.models.deletion
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('cards', '0002_initial'),
        ('characters', '0001_initial'),
        ('prep', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Participant',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('position', models.PositiveIntegerField(default=0)),
                ('missed_part', models.BooleanField(default=False)),
                ('planeswalked', models.BooleanField(default=False)),
                ('stranded', models.BooleanField(default=False)),
                ('abandoned', models.BooleanField(default=False)),
                ('carried_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='characters.character')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='participations', to='characters.character')),
                ('scenario', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='participants', to='prep.scenario')),
            ],
            options={
                'ordering': ['position'],
            },
        ),
        migrations.CreateModel(
            name='PlayedCard',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('interlude', models.BooleanField(default=False)),
                ('kind', models.CharField(choices=[('spell', 'Sortilège'), ('technique', 'Technique'), ('magic_technique', 'Technique magique'), ('call', 'Appel'), ('small_object', 'Petit objet'), ('music', 'Musique'), ('planeswalk', 'Transplanement'), ('fate', 'Destin')], default='', max_length=16)),
                ('x', models.PositiveIntegerField(default=0)),
                ('intent', models.CharField(default='', max_length=200)),
                ('loyalty', models.CharField(choices=[('E', 'Ennemi'), ('D', 'Détaché'), ('C', 'Conscription'), ('B', 'Bienveillance'), ('A', 'Amitié'), ('S', 'Servitude')], default='', max_length=1)),
                ('is_double', models.BooleanField(default=False)),
                ('secret', models.BooleanField(default=False)),
                ('settled', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.character')),
                ('printing', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='cards.printing')),
                ('scenario', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='prep.scenario')),
            ],
            options={
                'ordering': ['created_at'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Reveal',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('item', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='reveals', to='prep.item')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Trial',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('interlude', models.BooleanField(default=False)),
                ('label', models.CharField(default='', max_length=120)),
                ('characteristic', models.CharField(choices=[('charisma', 'Charisme'), ('will', 'Volonté'), ('intellect', 'Intellect'), ('luck', 'Chance'), ('dexterity', 'Dextérité')], max_length=10)),
                ('threshold', models.PositiveIntegerField(null=True)),
                ('visibility', models.CharField(choices=[('party', 'Tout le groupe'), ('owner', 'Chacun voit le sien'), ('mj', 'Jet secret du MJ')], default='party', max_length=6)),
                ('closed', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('scenario', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='prep.scenario')),
            ],
            options={
                'ordering': ['created_at'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Attempt',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('difficulty', models.CharField(choices=[('d4', 'Facile'), ('d6', 'Moyen'), ('d8', 'Complexe'), ('d10', 'Délicat'), ('d12', 'Ardu'), ('d20', 'Très improbable'), ('3d20', 'Impossible'), ('none', 'Seuil seul')], max_length=5)),
                ('value', models.PositiveIntegerField()),
                ('results', django.contrib.postgres.fields.ArrayField(base_field=models.PositiveIntegerField(), default=list, size=None)),
                ('outcome', models.CharField(choices=[('passed', 'Réussi d’office'), ('success', 'Réussi'), ('failure', 'Raté')], default='', max_length=8)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.character')),
                ('trial', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='attempts', to='play.trial')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Whisper',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('interlude', models.BooleanField(default=False)),
                ('text', models.TextField()),
                ('to_mj', models.BooleanField(default=False)),
                ('read', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.character')),
                ('scenario', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='prep.scenario')),
            ],
            options={
                'ordering': ['created_at'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Wound',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('interlude', models.BooleanField(default=False)),
                ('amount', models.PositiveIntegerField()),
                ('consumed', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('item', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='prep.item')),
                ('scenario', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='prep.scenario')),
            ],
            options={
                'ordering': ['created_at'],
                'abstract': False,
            },
        ),
    ]
