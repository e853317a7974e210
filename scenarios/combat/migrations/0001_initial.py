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
            name='Fight',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('kind', models.CharField(choices=[('ordinary', 'Combat'), ('duel', 'Duel'), ('friendly', 'Pour du beurre'), ('extraplanar', 'Combat extraplanaire')], default='ordinary', max_length=12)),
                ('title', models.CharField(max_length=120)),
                ('stage', models.CharField(choices=[('proposed', 'Défi lancé'), ('running', 'En cours'), ('settling', 'Pertes et butin'), ('over', 'Terminé')], default='running', max_length=10)),
                ('outcome', models.CharField(choices=[('won', 'Victoire'), ('lost', 'Défaite'), ('fled', 'Fuite'), ('draw', 'Sans vainqueur'), ('declined', 'Défi sans suite')], default='', max_length=10)),
                ('to_the_death', models.BooleanField(default=False)),
                ('flight_allowed', models.BooleanField(default=True)),
                ('consequence', models.CharField(default='', max_length=200)),
                ('has_enemy', models.BooleanField(default=True)),
                ('enemy_starts', models.BooleanField(default=False)),
                ('enemy_starting_life', models.PositiveIntegerField(default=0)),
                ('enemy_life', models.PositiveIntegerField(default=0)),
                ('enemy_skips', models.PositiveIntegerField(default=0)),
                ('turn', models.IntegerField(null=True)),
                ('turns_played', models.PositiveIntegerField(default=0)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='fights', to='campaigns.campaign')),
                ('item', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='fights', to='prep.item')),
                ('scenario', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='fights', to='prep.scenario')),
            ],
            options={
                'ordering': ['-created_at'],
            },
        ),
        migrations.CreateModel(
            name='Fighter',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('position', models.PositiveIntegerField()),
                ('stance', models.CharField(choices=[('invited', 'Doit répondre'), ('ready', 'Relève le défi'), ('fighting', 'En lice'), ('watching', 'Regarde'), ('withdrawn', 'En retrait'), ('fled', 'A fui'), ('conceded', 'A abandonné')], default='watching', max_length=10)),
                ('side', models.PositiveIntegerField(default=0)),
                ('stake', models.CharField(default='', max_length=200)),
                ('took_part', models.BooleanField(default=False)),
                ('throughout', models.BooleanField(default=False)),
                ('life_before', models.PositiveIntegerField(default=0)),
                ('skips', models.PositiveIntegerField(default=0)),
                ('token', models.CharField(choices=[('waiting', 'En attente'), ('in_play', 'En jeu'), ('gone', 'A quitté le jeu')], default='waiting', max_length=10)),
                ('loyalty', models.PositiveIntegerField(default=0)),
                ('won', models.BooleanField(default=False)),
                ('knocked_out', models.BooleanField(default=False)),
                ('planeswalked', models.BooleanField(default=False)),
                ('discarded', models.PositiveIntegerField(null=True)),
                ('lost', models.PositiveIntegerField(default=0)),
                ('settled', models.BooleanField(default=False)),
                ('looted', models.BooleanField(default=False)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.character')),
                ('deck', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='characters.deck')),
                ('fight', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='fighters', to='combat.fight')),
            ],
            options={
                'ordering': ['position'],
            },
        ),
        migrations.CreateModel(
            name='Piece',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('role', models.CharField(choices=[('leader', 'Chef'), ('permanent', 'Permanent'), ('reinforcement', 'Renfort'), ('spoil', 'Butin'), ('barda', 'Barda')], max_length=14)),
                ('quantity', models.PositiveIntegerField(default=1)),
                ('place', models.CharField(choices=[('waiting', 'En attente'), ('in_play', 'En jeu'), ('gone', 'A quitté le jeu')], default='waiting', max_length=10)),
                ('counters', models.PositiveIntegerField(default=0)),
                ('taken', models.PositiveIntegerField(default=0)),
                ('copy', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='characters.copy')),
                ('fight', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='pieces', to='combat.fight')),
                ('fighter', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='pieces', to='combat.fighter')),
                ('printing', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='cards.printing')),
            ],
            options={
                'ordering': ['role', 'printing__card__folded', 'id'],
            },
        ),
    ]
