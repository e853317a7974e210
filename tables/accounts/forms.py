import re
import unicodedata
from typing import Any

from django import forms
from django.contrib.auth.password_validation import CommonPasswordValidator

from rulebook import french
from tables.fields import ConfirmationField, NameField
from tables.models import User

SHORTEST_PASSWORD = 8


def normalise(username: str) -> str:
    """Phones capitalise the first letter, so usernames are kept in lower case."""
    return unicodedata.normalize("NFKC", username).strip().lower()


def check_password(password: str) -> None:
    if len(password) < SHORTEST_PASSWORD:
        raise forms.ValidationError(f"Choisis un mot de passe d’au moins {SHORTEST_PASSWORD} caractères.")
    try:
        CommonPasswordValidator().validate(password)
    except forms.ValidationError as error:
        raise forms.ValidationError("Ce mot de passe est trop courant : choisis-en un autre.") from error


class UsernameField(forms.CharField):
    default_error_messages = {"max_length": "Un identifiant a 60 caractères au plus."}

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(label="Identifiant", max_length=60, **kwargs)
        self.widget.attrs.update(autocomplete="username", autocapitalize="none", spellcheck="false")

    def to_python(self, value: Any) -> str:
        return normalise(super().to_python(value) or "")


class PasswordField(forms.CharField):
    widget = forms.PasswordInput
    default_error_messages = {"max_length": "Un mot de passe a 200 caractères au plus."}

    def __init__(self, label: str, autocomplete: str, **kwargs: Any) -> None:
        super().__init__(label=label, max_length=200, strip=False, **kwargs)
        self.widget.attrs["autocomplete"] = autocomplete


class SignInForm(forms.Form):
    username = UsernameField()
    password = PasswordField("Mot de passe", "current-password")


class NameForm(forms.Form):
    name = NameField(label="Ton nom", max_length=60, help_text="Celui que les autres voient à la table.")


class CredentialsForm(forms.Form):
    username = UsernameField(help_text="Il ne sert qu’à te connecter.")
    password = PasswordField(
        "Mot de passe",
        "new-password",
        validators=[check_password],
        help_text=f"{SHORTEST_PASSWORD} caractères au moins.",
    )
    confirmation = PasswordField("Confirmation", "new-password", required=False)

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if not re.fullmatch(r"[\w.@+-]+", username):
            raise forms.ValidationError("Écris-le sans espace, avec des lettres, des chiffres ou . @ + - _")
        return username

    def clean(self) -> None:
        again = self.cleaned_data.pop("confirmation", None)
        if again is not None and self.cleaned_data.get("password", again) != again:
            self.add_error("confirmation", "Les deux mots de passe diffèrent.")


class ChangeCredentialsForm(CredentialsForm):
    password = PasswordField(
        "Nouveau mot de passe",
        "new-password",
        validators=[check_password],
        required=False,
        help_text="Laisse vide pour garder le tien. En changer déconnecte tes autres appareils.",
    )
    current = PasswordField("Mot de passe actuel", "current-password")
    field_order = ["username", "current"]


class NewAccountForm(NameForm, CredentialsForm):
    field_order = ["name"]


class InviteForm(forms.Form):
    note = NameField(label=french.typeset("Pour qui ?"), max_length=60)


def credentials_form(user: User, data: Any = None) -> CredentialsForm:
    if user.has_usable_password():
        return ChangeCredentialsForm(data, initial={"username": user.username})
    return CredentialsForm(data)


def deletion_form(user: User, data: Any = None) -> forms.Form:
    form = forms.Form(data, auto_id="delete_%s")
    form.fields["confirmation"] = ConfirmationField(user.name)
    if user.has_usable_password():
        form.fields["current"] = PasswordField("Ton mot de passe", "current-password")
    return form
