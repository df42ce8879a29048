#include "ui/style/theme.h"

#include "ui/style/language.h"

#include <QApplication>
#include <QDirIterator>
#include <QFontDatabase>
#include <QPalette>
#include <QSettings>
#include <QStyle>
#include <QToolTip>
#include <QWidget>

#include <array>
#include <utility>

namespace neuronlab {
namespace {

class Announcer : public QObject {
    Q_OBJECT

signals:
    void changed();
};

Announcer& announcer() {
    static Announcer instance;
    return instance;
}

Theme themeOf(ColourScheme colourScheme, double zoom, Viewing viewing) {
    const auto pick = [colourScheme](QRgb light, QRgb dark) {
        return QColor(colourScheme == ColourScheme::Light ? light : dark);
    };
    return {.colourScheme = colourScheme,
            .zoom = zoom,
            .viewing = viewing,
            .window = pick(0xf3f4f8, 0x11141b),
            .card = pick(0xffffff, 0x1b202b),
            .border = pick(0xdde1e9, 0x343c4d),
            .grid = pick(0xe8ebf0, 0x2a3140),
            .ink = pick(0x1c2433, 0xe9ecf3),
            .quiet = pick(0x5f6b7c, 0xa0aabb),
            .faint = pick(0xa9b1bf, 0x5d677a),
            .accent = pick(0x4338ca, 0xa5a0ff),
            .accentWash = pick(0xeeeeff, 0x2b2c52),
            .onAccent = pick(0xffffff, 0x15142e),
            .wrong = pick(0xc1222c, 0xff7b80),
            .success = pick(0x0b7a53, 0x4fd1a0),
            .onward = pick(0xa62ba6, 0xe58af0),
            .inward = pick(0xa85800, 0xf5a524)};
}

Theme& current() {
    static Theme instance = themeOf(ColourScheme::Light, 1, {});
    return instance;
}

const Theme* scopedTheme = nullptr;

QPalette paletteOf(const Theme& t) {
    QPalette palette(t.card, t.card);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, t.ink);
        palette.setColor(QPalette::Disabled, role, t.faint);
    }
    palette.setColor(QPalette::Base, t.card);
    palette.setColor(QPalette::AlternateBase, t.window);
    palette.setColor(QPalette::ToolTipBase, t.card);
    palette.setColor(QPalette::Highlight, mixed(t.card, t.accent, 0.25));
    palette.setColor(QPalette::PlaceholderText, t.quiet);
    palette.setColor(QPalette::Link, t.accent);
    return palette;
}

/// For the parts that Qt draws. Everything else paints itself from the theme.
QString styleSheetOf(const Theme& t) {
    QString sheet = QStringLiteral(R"(
        QMenuBar { background: transparent; color: $quiet; }
        QMenuBar::item { padding: $6 $10; border-radius: $6; }
        QMenuBar::item:selected { background: $wash; color: $ink; }
        QMenu { background: $card; border: 1px solid $border; padding: $4; }
        QMenu::item { padding: $6 $20 $6 $10; border-radius: $4; }
        QMenu::item:selected { background: $wash; color: $ink; }
        QMenu::separator { height: 1px; background: $border; margin: $4; }
        QComboBox { combobox-popup: 0; }
        QComboBox QAbstractItemView { border: 1px solid $border; background: $card; outline: 0; }
        QComboBox QAbstractItemView::item { background: $card; padding: $4 $6; }
        QComboBox QAbstractItemView::item:selected { background: $wash; color: $ink; }
        QListWidget { border: 1px solid $border; border-radius: $6; padding: $4; }
        QTableWidget { border: 1px solid $border; gridline-color: $border; }
        QTableWidget QHeaderView::section { background: $card; border: none; border-bottom: 1px solid $border; padding: 0 $6; }
        QToolTip { background: $card; color: $ink; border: 1px solid $faint; padding: $4; }
        QDialog { border: 1px solid $border; }
        QScrollBar:horizontal { background: transparent; height: $10; }
        QScrollBar::handle:horizontal { background: $border; min-width: $20; margin: 2px 0; border-radius: 3px; }
        QScrollBar:vertical { background: transparent; width: $10; }
        QScrollBar::handle:vertical { background: $border; min-height: $20; margin: 0 2px;
                                      border-radius: 3px; }
        QScrollBar::handle:hover { background: $faint; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
    )");
    for (const auto& [name, colour] : {std::pair{"$card", t.card},
                                       {"$border", t.border},
                                       {"$ink", t.ink},
                                       {"$quiet", t.quiet},
                                       {"$faint", t.faint},
                                       {"$wash", t.accentWash}}) {
        sheet.replace(name, colour.name());
    }
    for (const int length : {20, 10, 6, 4}) {
        sheet.replace(QString("$%1").arg(length), QString("%1px").arg(t.px(length)));
    }
    return sheet;
}

} // namespace

QColor Theme::classColour(std::size_t index) const {
    constexpr std::array<QRgb, 10> light{0x0072b2, 0xd97a00, 0x009e73, 0xcc79a7, 0x56b4e9,
                                         0xb5a800, 0xb33e00, 0x3b4250, 0x7d5bd0, 0x8a6f4e};
    constexpr std::array<QRgb, 10> dark{0x4aa8e8, 0xf5a524, 0x2cc79b, 0xe296c0, 0xa5dcf7,
                                        0xf0e442, 0xf2733c, 0xc5cbd8, 0xa78bf2, 0xbf9f78};
    return {(colourScheme == ColourScheme::Light ? light : dark).at(index % light.size())};
}

QColor Theme::laneColour(std::size_t rank, std::size_t count) const {
    // Each colour joins from some number of lanes on. The last is magenta, as red means wrong.
    const std::array<std::pair<QColor, std::size_t>, 9> all{{{ink, 7},
                                                             {classColour(8), 8},
                                                             {classColour(4), 5},
                                                             {classColour(0), 1},
                                                             {classColour(2), 4},
                                                             {mixed(classColour(5), ink, 0.25), 6},
                                                             {classColour(1), 3},
                                                             {classColour(9), 9},
                                                             {onward, 2}}};
    for (const auto& [colour, fewest] : all) {
        if (count >= fewest && rank-- == 0) {
            return colour;
        }
    }
    return onward;
}

QColor Theme::wash(const QColor& colour, double strength) const {
    return mixed(card, colour, colourScheme == ColourScheme::Light ? strength : strength * 1.2);
}

QFont Theme::font(Type type) const {
    switch (type) {
    case Type::Caption:
        return font(12 * zoom);
    case Type::Heading: {
        QFont heading = font(11 * zoom, QFont::DemiBold);
        heading.setLetterSpacing(QFont::AbsoluteSpacing, 0.8 * zoom);
        heading.setCapitalization(QFont::AllUppercase);
        return heading;
    }
    case Type::Body:
        return font(13 * zoom);
    case Type::Strong:
        return font(13 * zoom, QFont::DemiBold);
    case Type::Title:
        return font(14 * zoom, QFont::DemiBold);
    case Type::Large:
        return font(17 * zoom, QFont::Bold);
    }
    return {};
}

QFont Theme::font(double pixels, QFont::Weight weight) const {
    static const QStringList families = QStringList{"Inter", "DejaVu Sans"} + fontsOfLanguages();
    QFont made(families);
    made.setPixelSize(std::max(viewing.leastText, qRound(pixels)));
    made.setWeight(weight);
    made.setHintingPreference(QFont::PreferVerticalHinting);
    made.setStyleStrategy(QFont::NoSubpixelAntialias); // A projector has no subpixels to aim at.
    return made;
}

const Theme& theme() {
    return scopedTheme != nullptr ? *scopedTheme : current();
}

ThemeScope::ThemeScope(ColourScheme colourScheme)
    : theme_(themeOf(colourScheme, 1, {})), outer_(std::exchange(scopedTheme, &theme_)) {}

ThemeScope::~ThemeScope() {
    scopedTheme = outer_;
}

void applyTheme(QWidget& widget) {
    const Theme& t = theme();
    if (widget.styleSheet().isEmpty()) {
        widget.setStyleSheet(styleSheetOf(t));
    }
    // Under a style sheet, no widget inherits these from its parent.
    const QPalette palette = paletteOf(t);
    for (QWidget* part : QList{&widget} + widget.findChildren<QWidget*>()) {
        if (!part->testAttribute(Qt::WA_SetPalette)) {
            part->setPalette(palette);
        }
        if (!part->testAttribute(Qt::WA_SetFont)) {
            part->setFont(t.font(Type::Body));
        }
    }
}

void addEmbeddedFonts() {
    for (QDirIterator fonts(":/fonts", QDir::Files, QDirIterator::Subdirectories);
         fonts.hasNext();) {
        QFontDatabase::addApplicationFont(fonts.next());
    }
}

void setRememberedTheme(double zoom, std::optional<ColourScheme> colourScheme) {
    const QSettings kept;
    setTheme(colourScheme.value_or(kept.value("dark").toBool() ? ColourScheme::Dark
                                                               : ColourScheme::Light),
             zoom, {.still = kept.value("still").toBool()});
}

void setTheme(ColourScheme colourScheme, double zoom) {
    setTheme(colourScheme, zoom, theme().viewing);
}

void setTheme(ColourScheme colourScheme, double zoom, Viewing viewing) {
    const Theme& t = current() = themeOf(colourScheme, zoom, viewing);
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion"); // The one style that follows a palette on every platform.
        // The first style sheet brings back the system's fonts for menus, so it goes before ours.
        qApp->setStyleSheet(styleSheetOf(t));
    }
    QApplication::setPalette(paletteOf(t));
    QApplication::setFont(t.font(Type::Body));
    QToolTip::setFont(t.font(Type::Body));
    qApp->setStyleSheet(styleSheetOf(t));
    emit announcer().changed();
    for (QWidget* widget : QApplication::allWidgets()) {
        widget->updateGeometry();
        widget->update();
    }
}

void followTheme(QObject* owner, const std::function<void()>& restyle) {
    restyle();
    if (scopedTheme == nullptr) {
        QObject::connect(&announcer(), &Announcer::changed, owner, restyle);
    }
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace neuronlab

#include "theme.moc"
