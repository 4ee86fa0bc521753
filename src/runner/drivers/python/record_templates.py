"""The text of the hooks in record_shortcuts.py.

`FIND class` sets `copy` to that of the box, or to None. `LOG events` logs a step and returns. There `<,name>` is a
comma and an integer, and `<name>` is the integer alone.
"""

STORE = """
def hook(root, box, key, $variables):
    try:
        copy = copies[id(box)]
        if held[$variable] is not root:
            raise KeyError
        if type(copy) is SequenceCopy and type(key) is int and key >= 0:
            value = box[key]
            text = (type(value) is int and known(value)) or after_comma(value)
            if text:
                copy.items[key] = value
                LOG {copy.put_text}<,key>{text}
    except LookupError:
        copy = None
    if type(copy) is MapCopy and copy.is_followed and (place := quick_text(key)) and key in box:
        value = box[key]
        text = quick_text(value)
        growth = key not in copy.keys
        if text and len(box) == len(copy.keys) + growth:
            copy.items[key] = value
            log.memory += $bytes_per_key * growth
            LOG ],["put",{copy.id},{copy.keys.setdefault(key, place)},{text}
    general((root, box, key), $variables)
"""
APPEND = """
def hook(result, box, root, item, $variables):
    FIND SequenceCopy
    if copy is not None and held[$variable] is root:
        items = copy.items
        size = len(items)
        if len(box) == size + 1:
            $parts = $appended
            if $are_integers:
                items.append(item)
                LOG {copy.splice_text}<,size>,0,$integers
            if text := quick_text(item):
                items.append(item)
                LOG {copy.splice_text}<,size>,0,{text}
    return general(result, box, root, (item,), $variables)
"""
ADD = """
def hook(result, box, root, item, $variables):
    FIND SetCopy
    if copy is not None and held[$variable] is root:
        growth = len(box) - len(copy.keys)
        if growth == 0:
            return result
        $parts = item
        try:
            text = f'$known_integers' if $are_integers else quick_text(item)
        except KeyError:
            text = f'$spelled_integers'
        if text and growth == 1 and copy.is_followed:
            copy.keys[item] = text
            log.memory += $bytes_per_key
            LOG {copy.add_text},{text}
    return general(result, box, root, (item,), $variables)
"""
POP = """
def hook(result, box, root, $variables):
    FIND SequenceCopy
    if copy is not None and held[$variable] is root and len(box) + 1 == len(copy.items):
        copy.items.$method()
        LOG {copy.splice_text},$end,1
    return general(result, box, root, (), $variables)
"""
METHODS = {"append": APPEND, "add": ADD, "pop": POP, "popleft": POP}
