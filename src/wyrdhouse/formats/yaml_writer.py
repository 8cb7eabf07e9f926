"""Writing YAML that `read_yaml` gives back as it was."""

from types import MappingProxyType

import yaml

_MENDED_WHEN_READ = "“„‘\xa0"


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_text(self, text: str) -> yaml.ScalarNode:
        needs_escapes = any(each in text for each in (*_MENDED_WHEN_READ, "\x85", "```"))
        style = '"' if needs_escapes else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_one_line(self, values: tuple[object, ...]) -> yaml.SequenceNode:
        return self.represent_sequence("tag:yaml.org,2002:seq", values, flow_style=True)

    def represent_pairs(self, pairs: MappingProxyType[str, object]) -> yaml.MappingNode:
        return self.represent_mapping("tag:yaml.org,2002:map", pairs.items(), flow_style=True)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(tuple, _Dumper.represent_one_line)
_Dumper.add_representer(MappingProxyType, _Dumper.represent_pairs)


def write_yaml(document: object) -> str:
    """Write YAML. A tuple or a read-only mapping takes one line, a list or a dict one an entry."""
    text = yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    return text.translate({ord(each): f"\\u{ord(each):04x}" for each in _MENDED_WHEN_READ})
