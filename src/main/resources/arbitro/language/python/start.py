"""start.py DEPTH FOLDERS MAIN ARGS...: runs MAIN as `python MAIN ARGS...` would, but sooner."""

import builtins
import sys


class Site:
    """Loads the installed packages when an import is about to fail, not at every start."""

    loaded = False

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        if cls.loaded:
            return None
        cls.loaded = True
        import site
        from importlib.machinery import PathFinder

        site.main()
        return PathFinder.find_spec(name, path)


def without_this_file(kind, error, traceback):
    frames = traceback and traceback.tb_next
    sys.__excepthook__(kind, error.with_traceback(frames), frames)


depth, folders, path = sys.argv[1:4]
del sys.argv[:3]
own_folder = sys.path.pop(0)
try:
    with open(own_folder + "/pin.py", "rb") as source:
        exec(source.read(), {})
except FileNotFoundError:
    pass

sys.path.insert(0, "./" + path.rpartition("/")[0])
sys.path.extend(["."] + folders.split(":"))
sys.meta_path.append(Site)
sys.setrecursionlimit(int(depth))
sys.excepthook = without_this_file
builtins.exit = builtins.quit = sys.exit

starter = sys.modules["__main__"]
main = sys.modules["__main__"] = type(sys)("__main__")
main.__file__ = "./" + path
main.__builtins__ = builtins
with open(path, "rb") as source:
    code = compile(source.read(), path, "exec")
exec(code, main.__dict__)
