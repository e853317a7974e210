from django.urls import URLPattern

app_name = "voleur"
urlpatterns: list[URLPattern] = []
