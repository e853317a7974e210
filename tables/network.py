"""Where phones on the same network can reach this machine."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from rulebook import french

# Bridges, containers and tunnels: a phone on the Wi-Fi is rarely behind one of these.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "lxc", "tun", "tap", "utun", "wg")
_VIRTUAL_WORDS = ("virtual", "vmware", "vpn", "tailscale", "zerotier")
_HOME_NETWORKS = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


@dataclass(frozen=True)
class Firewall:
    question: str
    remedies: tuple[str, ...]


def _firewall(question: str, *remedies: str) -> Firewall:
    return Firewall(french.typeset(question), tuple(map(french.typeset, remedies)))


# By `sys.platform`, for the terminal and the pages alike.
FIREWALLS = {
    "win32": _firewall(
        "Si Windows demande d’autoriser Python sur le réseau, accepte : les téléphones passent par là.",
        "Sur un « réseau public », Windows bloque les téléphones. Si tu as confiance en ce Wi-Fi : "
        "Paramètres › Réseau et Internet › Wi-Fi › ton réseau › « Réseau privé ».",
        "Tu as refusé Python ? Sécurité Windows › Pare-feu et protection du réseau › "
        "Autoriser une application, puis coche « Privé » pour Python.",
    ),
    "darwin": _firewall(
        "Si macOS demande d’autoriser les connexions entrantes de Python, accepte : ce sont les téléphones.",
        "Tu as refusé Python ? Réglages Système › Réseau › Coupe-feu › Options, puis autorise-le.",
    ),
}


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest first. Read from its interfaces: nothing is sent."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, [address not in block for block in _HOME_NETWORKS], str(address)))
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))
