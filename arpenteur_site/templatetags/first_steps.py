from django import template

from arpenteur_site import first_steps

register = template.Library()
register.filter("has_first_steps", first_steps.are_offered)
