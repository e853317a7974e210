from shops.models.box import BoxCard
from shops.models.shop import BardaSale, Bargain, Shop, Stock, Theft

__all__ = ["BardaSale", "Bargain", "BoxCard", "Shop", "Stock", "Theft"]
