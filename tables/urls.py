from django.urls import path

from tables.views import table

app_name = "tables"
urlpatterns = [
    path("tables/<uuid:table_id>/direct/", table.stream, name="stream"),
    path("journal/<uuid:entry_id>/annuler/", table.undo_entry, name="undo"),
    path("images/<uuid:picture_id>.webp", table.picture, name="picture"),
]
