"""Why a file cannot be read, and what to do. Each message follows '"name" was left out. '"""


class Unreadable(Exception):
    """The message gives the cause and the fix."""


_AS_WORD = "choose Save As, pick Word Document (.docx), and put that file here in its place."

DAMAGED = (
    "It is damaged, or was only partly copied. Copy or download it again. If it still opens in "
    "the program that made it, save it from there under a new name."
)
NOT_WORD = f"It could not be opened as a Word document. Open it in Word, {_AS_WORD}"
EMBEDDED = f"Part of its text is in a form that only Word can show. Open it in Word, {_AS_WORD}"
PASSWORD = (
    "It is protected by a password. Open it, remove the password (in Word or Excel: File > Info > "
    "Protect > Encrypt with Password), and save it again. Print a PDF to a new PDF."
)
OLD_WORD = (
    f"It is in an old or unusual word processor's format. Open it in Word, {_AS_WORD} "
    "With LibreOffice (free) installed, such files are read as they are."
)
OLD_SHEET = (
    "It is a spreadsheet in a format that needs LibreOffice (free). Install that, or open the "
    "file, choose Save As and pick Excel Workbook (.xlsx)."
)
NOT_A_SHEET = "It is not a spreadsheet. Make it in Excel or Sheets, and save it as .xlsx or .csv."
NOT_CONVERTED = (
    "LibreOffice could not convert it: it may be damaged or have a password, or LibreOffice may "
    "lack Writer or Calc. Open it in Word or Excel, and save it without a password as .docx or "
    ".xlsx."
)
RECORDING = (
    "It is an audio or video recording, and only typed text can be read. Have it transcribed, and "
    "put the transcript here in its place."
)
SCAN = (
    "It is a picture or a scan, with no text to read. Type it up or run it through text "
    "recognition (OCR), and save the result as a Word document."
)
SHORTCUT = (
    "It is only a shortcut to a file that is kept elsewhere. Put a copy of the file itself here."
)
GOOGLE = (
    "It is only a shortcut to Google Docs or Sheets, and holds no text. Open it, choose File > "
    "Download > Microsoft Word (or Excel), and put the download here in its place."
)
SIGN_IN = (
    "It is a web page that shows no text, such as a sign-in page saved by mistake. Download the "
    "transcript again as a Word document."
)
CLOUD = "It is still in iCloud. In Finder, right-click it and choose Download Now."
APPLE = (
    "It is an Apple Pages or Numbers file. Open it, choose File > Export To > Word (or Excel), and "
    "put that file here in its place."
)
ARCHIVE = "It is a zip or other archive. Unpack it, and put the transcripts inside it here."
SLIDES = "It is a slide show. If it holds an interview, copy the text into a Word document."
UNKNOWN = (
    "It is not a kind of file that can be read. If it holds an interview, save it as a Word "
    "document (.docx) or as plain text (.txt)."
)
NOT_TEXT = (
    "Its letters could not be made out. Open it, choose Save As, and pick Word Document (.docx) "
    "or the UTF-8 encoding."
)
STRAY_DETAILS = (
    "It looks like a details sheet, but was not used. Only the one named details.csv or "
    "details.xlsx at the top of the folder counts: move its rows there."
)


def cannot_open(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return "It is a link to a file that is no longer there. Put a copy of the file itself here."
    return (
        f"It could not be opened ({error.strerror}). Close any program that is using it, and make "
        "sure that it is on this computer and that you are allowed to read it."
    )
