from shops.models.box import BoxCard
from shops.models.shop import BardaSale, Bargain, Discount, Shop, Stock, Theft
