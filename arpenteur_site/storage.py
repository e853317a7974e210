from servestatic.storage import CompressedManifestStaticFilesStorage


class HashedStorage(CompressedManifestStaticFilesStorage):
    """Hashed, compressed static files, including the imports between our JavaScript modules."""

    support_js_module_import_aggregation = True
