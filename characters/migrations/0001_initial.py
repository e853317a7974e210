import django.contrib.postgres.fields
import django.db.models.deletion
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('cards', '0002_initial'),
        ('tables', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Character',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('status', models.CharField(choices=[('draft', 'En création'), ('submitted', 'Proposé au MJ'), ('active', 'En jeu'), ('retired', 'À la retraite'), ('dead', 'Mort')], default='draft', max_length=10)),
                ('name', models.CharField(max_length=60)),
                ('sex', models.CharField(default='', max_length=30)),
                ('race', models.CharField(default='', max_length=60)),
                ('tribe', models.CharField(default='', max_length=100)),
                ('classes', django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list, size=None)),
                ('art', models.CharField(default='', max_length=100)),
                ('weapons', models.CharField(default='', max_length=100)),
                ('colours', models.CharField(default='', max_length=5)),
                ('home_plane', models.CharField(default='', max_length=60)),
                ('weight', models.CharField(choices=[('light', 'Léger'), ('medium', 'Moyen'), ('heavy', 'Lourd'), ('extra_heavy', 'Extra lourd')], default='medium', max_length=12)),
                ('life', models.PositiveIntegerField(default=15)),
                ('max_life', models.PositiveIntegerField(default=15)),
                ('hand', models.PositiveIntegerField(default=6)),
                ('gold', models.PositiveIntegerField(default=0)),
                ('xp', models.PositiveIntegerField(default=0)),
                ('seniority', models.PositiveIntegerField(default=0)),
                ('force', models.PositiveIntegerField(default=1)),
                ('defence', models.PositiveIntegerField(default=0)),
                ('charisma', models.PositiveIntegerField(default=0)),
                ('will', models.PositiveIntegerField(default=0)),
                ('intellect', models.PositiveIntegerField(default=0)),
                ('luck', models.PositiveIntegerField(default=0)),
                ('dexterity', models.PositiveIntegerField(default=0)),
                ('upgrades', models.JSONField(default=dict)),
                ('token_loyalty', models.PositiveIntegerField(default=3)),
                ('token_abilities', models.JSONField(default=list)),
                ('token_unlocked', models.PositiveIntegerField(default=1)),
                ('mission_public', models.BooleanField(default=False)),
                ('frozen_bonuses', models.JSONField(default=None, null=True)),
                ('in_fight', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='characters', to='campaigns.campaign')),
                ('portrait', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='tables.picture')),
                ('seat', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='characters', to='tables.seat')),
            ],
            options={
                'ordering': ['created_at'],
            },
        ),
        migrations.CreateModel(
            name='Writings',
            fields=[
                ('character', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='writings', serialize=False, to='characters.character')),
                ('history', models.TextField(default='')),
                ('mission', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('mj_notes', models.TextField(default='')),
            ],
        ),
        migrations.CreateModel(
            name='Condition',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('name', models.CharField(max_length=100)),
                ('effect', models.TextField(default='')),
                ('visibility', models.CharField(choices=[('party', 'Tout le groupe'), ('owner', 'Le joueur et le MJ'), ('mj', 'Le MJ seulement')], default='party', max_length=6)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='characters.character')),
            ],
            options={
                'ordering': ['created_at'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Copy',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('lent_with', models.JSONField(default=dict)),
                ('zone', models.CharField(choices=[('reserve', 'Réserve'), ('barda', 'Barda'), ('planes', 'Cartes de plan'), ('aside', 'Mise de côté')], default='reserve', max_length=10)),
                ('decks', django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list, size=None)),
                ('origin', models.CharField(choices=[('start', 'Deck de départ'), ('bought', 'Achetée'), ('bought_wild', 'Achetée sauvage'), ('hired', 'Engagée'), ('found', 'Trouvée'), ('favour', 'Service rendu'), ('loot', 'Butin'), ('created', 'Créée'), ('reward', 'Récompense'), ('harvest', 'Récolte'), ('trade', 'Échange'), ('stolen', 'Volée'), ('gift', 'Don du MJ')], default='gift', max_length=12)),
                ('fate', models.CharField(choices=[('sold', 'Vendue'), ('played', 'Jouée'), ('lost', 'Perdue au combat'), ('destroyed', 'Détruite'), ('returned', 'Rendue au MJ')], default='', max_length=10)),
                ('price', models.PositiveIntegerField(null=True)),
                ('secret', models.BooleanField(default=False)),
                ('reviewed', models.BooleanField(default=False)),
                ('plane', models.CharField(default='', max_length=60)),
                ('in_skill', models.BooleanField(default=False)),
                ('ally_skills', django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list, size=None)),
                ('characteristic', models.CharField(choices=[('charisma', 'Charisme'), ('will', 'Volonté'), ('intellect', 'Intellect'), ('luck', 'Chance'), ('dexterity', 'Dextérité')], default='', max_length=10)),
                ('loyalty', models.CharField(choices=[('E', 'Ennemi'), ('D', 'Détaché'), ('C', 'Conscription'), ('B', 'Bienveillance'), ('A', 'Amitié'), ('S', 'Servitude')], default='', max_length=1)),
                ('is_double', models.BooleanField(default=False)),
                ('barda_state', models.CharField(choices=[('present', 'Présent'), ('left', 'Laissé'), ('consumed', 'Consommé')], default='present', max_length=10)),
                ('class_linked', models.BooleanField(default=False)),
                ('attack', models.IntegerField(default=0)),
                ('defence', models.IntegerField(default=0)),
                ('skills', models.TextField(default='')),
                ('single_use', models.BooleanField(default=False)),
                ('holder', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='copies', to='characters.character')),
                ('in_hands_of', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='characters.character')),
                ('lender', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='lent_copies', to='characters.character')),
                ('printing', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='copies', to='cards.printing')),
            ],
        ),
        migrations.CreateModel(
            name='Deck',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('name', models.CharField(max_length=60)),
                ('ally', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='characters.copy')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='characters.character')),
            ],
            options={
                'ordering': ['created_at'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Recount',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('answer', models.CharField(choices=[('pending', 'En attente'), ('accepted', 'Conclu'), ('declined', 'Refusé'), ('withdrawn', 'Retiré'), ('replaced', 'Remplacé')], default='pending', max_length=10)),
                ('missing', django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list, size=None)),
                ('joining', django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list, size=None)),
                ('surplus', models.JSONField(default=dict)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='characters.character')),
                ('deck', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.deck')),
            ],
            options={
                'ordering': ['created_at'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Reputation',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('plane', models.CharField(max_length=60)),
                ('points', models.PositiveIntegerField(default=0)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='characters.character')),
            ],
            options={
                'ordering': ['plane'],
            },
        ),
        migrations.CreateModel(
            name='Skill',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('text', models.TextField()),
                ('source', models.CharField(default='', max_length=100)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='characters.character')),
            ],
            options={
                'ordering': ['created_at'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Title',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('name', models.CharField(max_length=100)),
                ('skills', models.TextField(default='')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='%(class)ss', to='characters.character')),
            ],
            options={
                'ordering': ['created_at'],
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Trade',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('answer', models.CharField(choices=[('pending', 'En attente'), ('accepted', 'Conclu'), ('declined', 'Refusé'), ('withdrawn', 'Retiré'), ('replaced', 'Remplacé')], default='pending', max_length=10)),
                ('offered', django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list, size=None)),
                ('offered_gold', models.PositiveIntegerField(default=0)),
                ('offered_as_loan', models.BooleanField(default=False)),
                ('asked', django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list, size=None)),
                ('asked_gold', models.PositiveIntegerField(default=0)),
                ('asked_as_loan', models.BooleanField(default=False)),
                ('message', models.CharField(default='', max_length=200)),
                ('proposer', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='trades_proposed', to='characters.character')),
                ('recipient', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='trades_received', to='characters.character')),
            ],
            options={
                'ordering': ['-created_at'],
            },
        ),
        migrations.AddConstraint(
            model_name='copy',
            constraint=models.CheckConstraint(condition=models.Q(('zone', 'reserve'), ('decks', []), _connector='OR'), name='decks_from_reserve'),
        ),
        migrations.AddConstraint(
            model_name='reputation',
            constraint=models.UniqueConstraint(condition=models.Q(('retired', False)), fields=('character', 'plane'), name='one_per_plane'),
        ),
    ]
