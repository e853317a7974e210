import django.contrib.postgres.fields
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
            name='Card',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('typed_in', models.BooleanField(default=False)),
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
                ('card', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='printings', to='cards.card')),
            ],
        ),
    ]
