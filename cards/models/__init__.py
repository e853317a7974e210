from cards.models.catalogue import Card, CardName, Edition, Printing
