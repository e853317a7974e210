from django.urls import include, path

from cards.views import browse, catalogue, detail, photos, typed

app_name = "cards"
urlpatterns = [
    path("", include("cards.intake.urls")),
    path("cartes/<uuid:printing_id>/", detail.detail, name="detail"),
    path("cartes/appareils/<uuid:camera_id>/", photos.collect, name="camera"),
    path("cartes/photos/<uuid:shot_id>/", photos.preview, name="shot"),
    path("photo/<str:token>/", photos.phone, name="lent_camera"),
    path("cartes/", browse.browse, name="browse"),
    path("cartes/saisies/", typed.listing, name="typed"),
    path("cartes/saisies/ajouter/", typed.create, name="create_typed"),
    path("cartes/saisies/<uuid:printing_id>/", typed.edit, name="edit_typed"),
    path("cartes/saisies/<uuid:printing_id>/enregistrer/", typed.save, name="save_typed"),
    path("cartes/saisies/<uuid:printing_id>/archiver/", typed.archive, name="archive_typed"),
    path("cartes/catalogue/", catalogue.status, name="catalogue"),
    path("cartes/catalogue/telecharger/", catalogue.download, name="download_catalogue"),
    path("cartes/catalogue/importer/", catalogue.upload, name="upload_catalogue"),
]
