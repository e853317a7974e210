import django.contrib.postgres.fields
import django.db.models.deletion
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('campaigns', '0001_initial'),
        ('cards', '0002_initial'),
        ('characters', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='BoxCard',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('quantity', models.PositiveIntegerField()),
                ('place', models.CharField(default='', max_length=60)),
                ('discarded', models.BooleanField(default=False)),
                ('batch', models.UUIDField(db_index=True, default=uuid.uuid4)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('owner', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='box', to=settings.AUTH_USER_MODEL)),
                ('printing', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='cards.printing')),
            ],
        ),
        migrations.CreateModel(
            name='Shop',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('name', models.CharField(max_length=100)),
                ('kind', models.CharField(choices=[('apothecary', 'Apothicaire'), ('armoury', 'Armurerie'), ('school', 'École de magie'), ('dojo', 'Dojo'), ('aviary', 'Oiselier'), ('barracks', 'Caserne'), ('free', 'Boutique libre')], default='free', max_length=12)),
                ('speciality', models.CharField(default='', max_length=100)),
                ('town', models.CharField(default='', max_length=100)),
                ('plane', models.CharField(default='', max_length=60)),
                ('keeper', models.CharField(default='', max_length=100)),
                ('description', models.TextField(default='')),
                ('notes', models.TextField(default='')),
                ('buys', django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list, size=None)),
                ('is_open', models.BooleanField(default=False)),
                ('visited', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='shops', to='campaigns.campaign')),
                ('customer', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='private_shops', to='characters.character')),
            ],
            options={
                'ordering': ['name'],
            },
        ),
        migrations.CreateModel(
            name='BardaSale',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('price', models.PositiveBigIntegerField()),
                ('copy', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.copy')),
                ('seller', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.character')),
                ('shop', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='barda_sales', to='shops.shop')),
            ],
            options={
                'ordering': ['created_at'],
            },
        ),
        migrations.CreateModel(
            name='Stock',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('quantity', models.PositiveIntegerField(default=0)),
                ('usual', models.PositiveIntegerField(default=0)),
                ('unlimited', models.BooleanField(default=False)),
                ('price', models.PositiveIntegerField(default=0)),
                ('estimated', models.BooleanField(default=False)),
                ('hidden', models.BooleanField(default=False)),
                ('barda', models.BooleanField(default=False)),
                ('wild', models.BooleanField(default=False)),
                ('seen', models.BooleanField(default=False)),
                ('printing', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='cards.printing')),
                ('shop', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='stock', to='shops.shop')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Theft',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('stock', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='thefts', to='shops.stock')),
                ('thief', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.character')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Bargain',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('retired', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('price', models.PositiveIntegerField(default=0)),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='characters.character')),
                ('stock', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='bargains', to='shops.stock')),
            ],
            options={
                'constraints': [models.UniqueConstraint(condition=models.Q(('retired', False)), fields=('stock', 'character'), name='one_bargain_each')],
            },
        ),
    ]
