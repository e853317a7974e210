from django.urls import URLPattern

app_name = "ending"
urlpatterns: list[URLPattern] = []
