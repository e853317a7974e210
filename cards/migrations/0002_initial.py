import django.contrib.postgres.fields
import django.contrib.postgres.indexes
import django.db.models.deletion
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('cards', '0001_trigrams'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Edition',
            fields=[
                ('code', models.TextField(primary_key=True, serialize=False)),
                ('name', models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name='Card',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('typed_in', models.BooleanField(default=False)),
                ('archived', models.BooleanField(default=False)),
                ('name', models.TextField()),
                ('name_en', models.TextField(default='')),
                ('folded', models.TextField()),
                ('mana_cost', models.TextField(default='')),
                ('mana_value', models.PositiveIntegerField(default=0)),
                ('colours', models.CharField(default='', max_length=5)),
                ('type_line', models.TextField(default='')),
                ('types', django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list, size=None)),
                ('subtypes', django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list, size=None)),
                ('is_basic', models.BooleanField(default=False)),
                ('text', models.TextField(default='')),
                ('text_en', models.TextField(default='')),
                ('keywords', django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list, size=None)),
                ('produces', models.CharField(default='', max_length=6)),
                ('power', models.TextField(default='')),
                ('toughness', models.TextField(default='')),
                ('owner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='typed_cards', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='CardName',
            fields=[
                ('pk', models.CompositePrimaryKey('card', 'folded', blank=True, editable=False, primary_key=True, serialize=False)),
                ('folded', models.TextField(db_collation='C')),
                ('french', models.BooleanField(default=False)),
                ('card', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='names', to='cards.card')),
            ],
        ),
        migrations.CreateModel(
            name='CatalogueImport',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('source', models.TextField()),
                ('running', models.BooleanField(default=True)),
                ('step', models.CharField(choices=[('starting', 'Préparation'), ('downloading', 'Téléchargement'), ('waiting', 'Scryfall nous fait patienter'), ('reading', 'Lecture des cartes'), ('merging', 'Rangement dans le catalogue'), ('done', 'Terminé'), ('failed', 'Échec')], default='starting', max_length=12)),
                ('percent', models.PositiveSmallIntegerField(null=True)),
                ('outcome', models.TextField(default='')),
                ('started_at', models.DateTimeField(auto_now_add=True)),
            ],
            options={
                'ordering': ['-started_at'],
                'constraints': [models.UniqueConstraint(condition=models.Q(('running', True)), fields=('running',), name='one_import')],
            },
        ),
        migrations.CreateModel(
            name='Printing',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('set_code', models.TextField(default='')),
                ('set_name', models.TextField(default='')),
                ('number', models.TextField(default='')),
                ('released', models.DateField(null=True)),
                ('rarity', models.CharField(choices=[('basic', 'Terrain de base'), ('common', 'Commune'), ('uncommon', 'Peu commune'), ('rare', 'Rare'), ('mythic', 'Mythique')], default='common', max_length=10)),
                ('price', models.PositiveIntegerField(null=True)),
                ('image', models.TextField(default='')),
                ('plane', models.TextField(default='')),
                ('special', models.BooleanField(default=False)),
                ('scryfall_id', models.UUIDField(db_index=True, null=True)),
                ('scryfall_id_fr', models.UUIDField(db_index=True, null=True)),
                ('card', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='printings', to='cards.card')),
            ],
        ),
        migrations.AddIndex(
            model_name='card',
            index=models.Index(condition=models.Q(('typed_in', True)), fields=['id'], name='typed_in_cards'),
        ),
        migrations.AddIndex(
            model_name='card',
            index=models.Index(fields=['folded', 'id'], name='cards_by_name'),
        ),
        migrations.AddIndex(
            model_name='cardname',
            index=models.Index(fields=['folded'], name='card_name_start'),
        ),
        migrations.AddIndex(
            model_name='cardname',
            index=django.contrib.postgres.indexes.GinIndex(fields=['folded'], name='card_name_trigrams', opclasses=['gin_trgm_ops']),
        ),
    ]
