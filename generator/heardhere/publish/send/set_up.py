"""The secrets that the GitHub workflow needs, and where each one goes."""

from cryptography.hazmat.primitives import serialization as forms
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from heardhere.publish.send.passphrase import generate_passphrase
from heardhere.publish.send.remote import DEPLOY_KEY

PASSPHRASE = "HEARDHERE_PASSPHRASE"


def set_up_steps(*, locked: bool) -> str:
    """New secrets each time. They are saved nowhere, so they cannot be uploaded by mistake."""
    key = Ed25519PrivateKey.generate()
    public = key.public_key().public_bytes(forms.Encoding.OpenSSH, forms.PublicFormat.OpenSSH)
    private = key.private_bytes(
        forms.Encoding.PEM, forms.PrivateFormat.OpenSSH, forms.NoEncryption()
    )
    steps = f"""\
1. In the PUBLIC repository, which will hold the site, open Settings > Deploy keys >
   Add deploy key. Call it heardhere, tick "Allow write access", and paste this line as the key:

{public.decode()}

2. In the PRIVATE repository, which holds the transcripts, open Settings > Secrets and variables >
   Actions > New repository secret. Call it {DEPLOY_KEY}, and paste all of these lines:

{private.decode()}"""
    if locked:
        steps += f"""
3. Add another secret there, called {PASSPHRASE}. Paste these words, and write them
   down: volunteers type them to open the site, and GitHub will not show them again.

{generate_passphrase()}
"""
    return steps
