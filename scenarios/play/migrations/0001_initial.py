import django.db.models.deletion
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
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
                ('carried_by', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='characters.character')),
                ('character', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='participations', to='characters.character')),
                ('scenario', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='participants', to='prep.scenario')),
            ],
            options={
                'ordering': ['position'],
            },
        ),
    ]
