"""Where phones on the same network can reach this machine."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Bridges, containers and tunnels: a phone on the Wi-Fi is rarely behind one of these.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "lxc", "tun", "tap", "utun", "wg")
_VIRTUAL_WORDS = ("virtual", "vmware", "vpn", "tailscale", "zerotier")
_HOME_NETWORKS = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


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
