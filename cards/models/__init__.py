from cards.models.catalogue import Card, CardName, Edition, Printing
from cards.models.photos import Camera, Shot
