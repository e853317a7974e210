"""Said beside a field whose text others will read."""

EVERYONE = "Tout le groupe le lira."
UNLESS_SECRET = "Tout le groupe le lira, sauf si c’est en secret."
AS_CHOSEN = "Lu par tout le groupe, sauf si tu choisis plus bas qui le voit."
AS_BELONGINGS = "Lu par le joueur et le MJ, et par le groupe si les fiches sont ouvertes."
AS_GIFT = "Lu par le groupe avec des PV. Avec de l’XP, par le joueur et le MJ seuls."
RECIPIENTS = "Seuls le destinataire et le MJ le liront."
CUSTOMERS = "Les joueurs le liront une fois la boutique ouverte."
