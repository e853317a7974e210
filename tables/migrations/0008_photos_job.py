from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tables', '0007_line_words'),
    ]

    operations = [
        migrations.AlterField(
            model_name='job',
            name='kind',
            field=models.CharField(choices=[('catalogue', 'Import du catalogue'), ('export', 'Export'), ('import', 'Import'), ('backup', 'Sauvegarde'), ('deletion', 'Suppression'), ('demo', 'Campagne de démonstration'), ('picture', 'Lecture de l’image'), ('list', 'Lecture des cartes'), ('photos', 'Lecture des photos')], max_length=12),
        ),
    ]
