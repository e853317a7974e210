from shops.models.shop import Shop

__all__ = ["Shop"]
