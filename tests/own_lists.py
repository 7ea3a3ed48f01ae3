"""Small lists for banks of one's own. The first word of each shows its script's traps."""

LISTS = {
    "birds": "robin crane heron eagle finch raven stork swift egret goose quail snipe grebe macaw "
    "booby crake pipit vireo junco veery",
    "tr": "ışıma kitap kalem çiçek güneş deniz sınıf yağış köprü şeker insan balık orman bulut "
    "ırmak iklim sabah akşam çocuk",
    "he": "שולחן מחברת תלמיד ילדים כוכבי שמיים מדינה משפחה תפוחי עברית ספרים פרחים כדורי גלידה "
    "אנשים זמנים צבעים קטנים",
    "el": "ήλιος κόσμε βουνό δώρου ψωμιά θέμις φίλος χαρτί γάτες ζώνες ξύλου πόλης",
    "ka": "წიგნი სახლი ძაღლი წყალი სკოლა ვაშლი მთაზე ქარში ბაღში დედამ თევზი ღვინო",
    "de": "größe blüte äpfel grüße vögel tisch wolke nacht jäger mütze",
    "fr": "école élève forêt pêche fière hôtel reçue leçon table mûres jeudi zèbre noëls",
}
WORDS = {code: text.split() for code, text in LISTS.items()}

# A teacher's vocabulary, as she would write it.
VOCABULARY = """
Größe Apfel Pferd Stuhl Tisch Wolke Käfer Löwen Küche Katze Blume Sonne Regen Vogel
Milch Birne Lampe Nacht Stern Tafel Kerze Hände Grüße Biene Fisch Wiese Insel Stadt
Brief Farbe Onkel Tante Woche Abend Musik Spiel Suppe Jacke Schuh Mütze
"""
GERMAN = VOCABULARY.split()
