"""Buying and selling. The MJ names the customer with `?client=`."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from campaigns import access as campaigns
from campaigns.views.gestures import one_action
from characters import tagging
from characters.queries import impact
from shops import access
from shops.actions import buying, selling
from shops.forms import BuyForm, PaymentForm, SellForm
from shops.models import Shop
from shops.queries import customer as customer_queries
from shops.queries import quotes
from shops.views import manage
from tables import gestures
from tables.errors import Refusal


@require_safe
def shop(request: HttpRequest, shop_id: UUID) -> HttpResponse:
    viewer, found = access.shop(request, shop_id)
    customer = access.customer(viewer, request.GET.get("client", ""))
    if viewer.is_mj and not customer:
        return manage.page(viewer, found)
    text, only = request.GET.get("q", "")[:100], request.GET.getlist("selon")
    trading = customer is not None and (found.is_open or viewer.is_mj)
    context = {
        "sign": customer_queries.sign(found),
        "customer": customer,
        "customer_id": customer and customer.pk,
        "client": f"?client={customer.pk}" if customer and viewer.is_mj else "",
        "trading": trading,
        "text": text,
        "only": only,
    }
    if customer and trading and request.GET.get("vue") == "vendre":
        taken, refused = customer_queries.sellable(found, customer, text=text)
        pending = (
            access.pending_sales().filter(shop=found, seller=customer).select_related("copy__printing__card")
        )
        return viewer.render(
            "shops/selling.html", {**context, "taken": taken, "refused": refused, "pending": pending}
        )
    articles = customer_queries.display(viewer, found, customer, text=text, only=only)
    return viewer.render("shops/customer.html", {**context, "articles": articles})


@require_safe
def article(request: HttpRequest, stock_id: UUID) -> HttpResponse:
    viewer, line = access.stock(request, stock_id)
    customer = access.customer(viewer, request.GET.get("client", ""))
    if viewer.is_mj and not customer:
        return manage.line(request, stock_id)
    card, shown = line.printing.card, customer_queries.article(viewer, line, customer)
    form = BuyForm(request.GET)
    quantity = form.cleaned_data["quantity"] if form.is_valid() else 1
    return viewer.render(
        "shops/article.html",
        {
            "printing": line.printing,
            "article": shown,
            "lot": shown._replace(price=shown.price * quantity),
            "sign": customer_queries.sign(line.shop),
            "customer": customer,
            "owned": customer.copies.filter(printing__card=card).count() if customer else 0,
            "in_skill": customer
            and tagging.likely_in_skill(customer, card, tagging.written_skills(customer)),
        },
    )


@require_POST
def buy(request: HttpRequest, stock_id: UUID) -> HttpResponse:
    viewer, line = access.stock(request, stock_id)
    customer = access.customer(viewer, request.POST.get("client", ""))
    if not customer:
        raise Refusal("Il faut un personnage pour acheter.")
    order = gestures.cleaned(BuyForm(request.POST))
    return gestures.done(request, buying.buy(viewer.actor, stock=line, character=customer, **order))


@gestures.page_and_form
def sell(request: HttpRequest, shop_id: UUID, copy_id: UUID) -> HttpResponse:
    viewer, found, copy = access.sale(request, shop_id, copy_id)
    seller = copy.holder
    if request.method == "POST":
        terms = gestures.cleaned(SellForm(request.POST))
        return gestures.done(
            request, selling.sell(viewer.actor, shop=found, character=seller, copy=copy, **terms)
        )
    if not (found.is_open or viewer.is_mj):
        raise Http404
    return viewer.render(
        "shops/sale.html",
        {
            "quote": quotes.quotes(found, [copy])[0],
            "seller": seller,
            "impact": impact.of_losing(seller, [copy], viewer.rules, to_mj=viewer.is_mj),
            "form": PaymentForm(auto_id="sale-%s"),
        },
    )


@require_safe
def barda_sale(request: HttpRequest, barda_sale_id: UUID) -> HttpResponse:
    viewer, sale = access.barda_sale(request, barda_sale_id)
    return viewer.render(
        "shops/barda_sale.html",
        {
            "sale": sale,
            "sign": customer_queries.sign(Shop.everything.get(pk=sale.shop_id)),
            "impact": impact.of_losing(sale.seller, [sale.copy], viewer.rules, to_mj=viewer.is_mj),
            "form": PaymentForm(auto_id="sale-%s"),
        },
    )


@require_POST
def accept_sale(request: HttpRequest, barda_sale_id: UUID) -> HttpResponse:
    viewer, sale = campaigns.only_mj(*access.barda_sale(request, barda_sale_id))
    terms = gestures.cleaned(PaymentForm(request.POST))
    return gestures.done(request, selling.accept(viewer.actor, sale=sale, **terms))


drop_sale = one_action(access.barda_sale, selling.drop, "sale")
