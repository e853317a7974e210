from django.core.management import call_command


def test_the_common_stylesheets_are_joined_but_not_by_a_dry_run(settings, tmp_path):
    settings.STATIC_ROOT = tmp_path
    settings.STORAGES = {"staticfiles": {"BACKEND": "arpenteur_site.storage.HashedStorage"}}
    call_command("collectstatic", interactive=False, verbosity=0, dry_run=True)
    assert not list(tmp_path.iterdir())
    call_command("collectstatic", interactive=False, verbosity=0)
    [joined] = (tmp_path / "css/core").glob("all.*.css")
    assert ".banner" in joined.read_text() and "@import" not in joined.read_text()
