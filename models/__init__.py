"""The bundled models. This folder is installed as `postagger.bundled`."""
