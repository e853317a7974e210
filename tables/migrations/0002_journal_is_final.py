from django.db import migrations

TABLES = ["tables_entry", "tables_line", "tables_change"]
FUNCTION = """
CREATE FUNCTION journal_is_final() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'the journal is never edited' USING ERRCODE = 'restrict_violation';
END $$
"""


class Migration(migrations.Migration):
    dependencies = [("tables", "0001_initial")]
    operations = [
        migrations.RunSQL(FUNCTION, "DROP FUNCTION journal_is_final"),
        *(
            migrations.RunSQL(
                f"CREATE TRIGGER is_final BEFORE UPDATE ON {table} EXECUTE FUNCTION journal_is_final()",
                f"DROP TRIGGER is_final ON {table}",
            )
            for table in TABLES
        ),
    ]
