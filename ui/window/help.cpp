#include "ui/window/help.h"

#include "core/io/source.h"
#include "ui/dialogs/dialog.h"
#include "ui/style/glossary.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"
#include "ui/window/actions.h"
#include "ui/window/language_menu.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBrowser>

namespace neuronlab {
namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(Help)
};

struct Section {
    QString heading;
    std::vector<Term> entries;
};

std::vector<Section> keysOf(const Actions& actions) {
    Section anywhere{Texts::tr("Anywhere"), {}};
    for (const QAction* action : actions.findChildren<QAction*>()) {
        if (action->isVisible() && !action->shortcut().isEmpty()) {
            anywhere.entries.push_back(
                {action->shortcut().toString(QKeySequence::NativeText), action->toolTip()});
        }
    }
    return {
        {Texts::tr("Getting about"),
         {{Texts::tr("Tab, Shift+Tab"),
           Texts::tr("Goes to the next control, number or plot, or back.")},
          {Texts::tr("Enter"),
           Texts::tr("Presses a button, opens a list, or lets you type a number.")},
          {Texts::tr("Up, Down"), Texts::tr("Nudges a number or a slider, or picks from a list. "
                                            "With Shift, a number moves a tenth as much.")},
          {Texts::tr("Alt+M"),
           Texts::tr("Opens the menu. An underlined letter then picks from it.")},
          {Texts::tr("Esc"),
           Texts::tr("Gives up typing, closes a dialog, or shrinks an enlarged view.")}}},
        anywhere,
        {Texts::tr("In a view that Tab has reached"),
         {{Texts::tr("Curves"), Texts::tr("Left and Right read the exact values, point by point. "
                                          "Up and Down jump by a tenth of the points.")},
          {Texts::tr("Weight space"),
           Texts::tr(
               "The arrows move the weights, or a race's start. With Shift, a tenth as far.")},
          {Texts::tr("Sweep"),
           Texts::tr("The arrows pick a run and show its numbers. Enter opens it.")},
          {Texts::tr("Rows"), Texts::tr("The arrows pick a cell and try its row. Enter changes the "
                                        "cell. Insert adds a row, and Delete erases one.")},
          {Texts::tr("Draw"),
           Texts::tr("The arrows move the pen, and draw with Shift. Enter draws a straight line to "
                     "the pen. 0 to 9 try a row of that digit. Delete wipes the pad.")},
          {Texts::tr("Arithmetic, proof"), Texts::tr("Up and Down scroll.")}}},
        {Texts::tr("While presenting"),
         {{Texts::tr("Right, Left"),
           Texts::tr("As PageDown and PageUp. With Shift, a whole step.")},
          {Texts::tr("Hold PageDown"),
           Texts::tr("Turns to the next scene at once. So does a press during play.")},
          {Texts::tr("Esc"), Texts::tr("Puts the pen away, or leaves. Where it may be a clicker's "
                                       "play button, it plays, and a second Esc leaves.")},
          {Texts::tr("Ctrl and the wheel"), Texts::tr("Zooms. A drag then moves the picture.")}}},
        {Texts::tr("With the mouse"),
         {{Texts::tr("Click a number"), Texts::tr("Type it. Dragging or scrolling nudges it.")},
          {Texts::tr("Click a network's weight"),
           Texts::tr("Also follows it to the loss, by the chain rule.")},
          {Texts::tr("Drag the line"), Texts::tr("Moves it. Its two handles turn it.")},
          {Texts::tr("Click a row or point"), Texts::tr("Sends it through the neuron.")}}}};
}

QString withoutAccents(const QString& text) {
    static const QRegularExpression accent(R"(\p{M})");
    return text.normalized(QString::NormalizationForm_D).remove(accent);
}

/// The entries that hold `sought`, with those that are named so before those that only mention it.
std::vector<Term> found(std::vector<Term> entries, const QString& sought) {
    const auto holds = [wanted = withoutAccents(sought)](const QString& text) {
        return withoutAccents(text).contains(wanted, Qt::CaseInsensitive);
    };
    const auto isNamed = [&](const Term& entry) { return holds(entry.name); };
    std::erase_if(entries,
                  [&](const Term& entry) { return !isNamed(entry) && !holds(entry.meaning); });
    std::ranges::stable_partition(entries, isNamed);
    return entries;
}

/// Empty if nothing holds `sought`.
QString htmlOf(const std::vector<Section>& sections, const QString& sought) {
    const Theme& t = theme();
    QString rows;
    for (const Section& section : sections) {
        const std::vector<Term> entries = found(section.entries, sought);
        if (!entries.empty() && !section.heading.isEmpty()) {
            rows +=
                QString("<tr><td colspan=2 style='color:%1; padding-top:%2px'><b>%3</b></td></tr>")
                    .arg(t.quiet.name(), QString::number(t.px(rows.isEmpty() ? 3 : 14)),
                         section.heading.toHtmlEscaped());
        }
        for (const Term& entry : entries) {
            rows +=
                QString(
                    "<tr><td width=%1 style='color:%2; font-weight:600'>%3</td><td>%4</td></tr>")
                    .arg(QString::number(t.px(170)), t.accent.name(), entry.name.toHtmlEscaped(),
                         entry.meaning.toHtmlEscaped());
        }
    }
    return rows.isEmpty()
               ? rows
               : QString("<table cellspacing=0 cellpadding=%1>").arg(t.px(3)) + rows + "</table>";
}

class HelpDialog : public Dialog {
public:
    HelpDialog(const Actions& actions, QWidget* window, const QString& term)
        : Dialog(Texts::tr("Help"), window), keys_(keysOf(actions)), terms_{{{}, glossary()}},
          keysTab_(new Button(Texts::tr("Keys"), Texts::tr("What the keys and the mouse do."),
                              Button::Appearance::Tab)),
          termsTab_(new Button(Texts::tr("Glossary"), Texts::tr("What the words mean."),
                               Button::Appearance::Tab)),
          search_(new QLineEdit), page_(new QTextBrowser) {
        const Theme& t = theme();
        auto* row = new QHBoxLayout;
        content()->addLayout(row);
        for (Button* tab : {keysTab_, termsTab_}) {
            tab->setCheckable(true);
            tab->setAutoExclusive(true);
            row->addWidget(tab);
            connect(tab, &Button::clicked, this, &HelpDialog::showPage);
        }
        keysTab_->setChecked(true);
        row->addStretch(1);
        row->addWidget(search_);
        setNameAndTip(search_, Texts::tr("Search"),
                      Texts::tr("Keeps the keys and the terms that mention this."));
        search_->setPlaceholderText(Texts::tr("Search keys and glossary"));
        search_->setFixedSize(t.px(240), t.px(29));
        search_->installEventFilter(this);
        connect(search_, &QLineEdit::textChanged, this, &HelpDialog::search);

        setNameAndTip(page_, Texts::tr("Help text"),
                      Texts::tr("Up, Down and the page keys move through it."));
        // A screen reader follows the caret.
        page_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        page_->setStyleSheet("QTextBrowser:!focus { border: 2px solid transparent; }");
        content()->addWidget(page_, 1);
        addAccept(Texts::tr("Close"), Texts::tr("Closes the help."));
        showPage();
        search_->setText(term);
        search_->selectAll();
        search_->setFocus();
        resize(QSize(t.px(760), t.px(680)).boundedTo(window->size() * 0.9));
    }

protected:
    /// The page scrolls while the focus stays in the search field.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched != search_ || event->type() != QEvent::KeyPress) {
            return Dialog::eventFilter(watched, event);
        }
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            page_->setFocus(Qt::TabFocusReason); // It must not close what was just found.
            return true;
        }
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp ||
            key == Qt::Key_PageDown) {
            QCoreApplication::sendEvent(page_->verticalScrollBar(), event);
            return true;
        }
        return false;
    }

private:
    QString html(bool ofKeys) const {
        return htmlOf(ofKeys ? keys_ : terms_, search_->text().trimmed());
    }

    /// A word that names a term turns to the glossary. Otherwise an empty page gives way.
    void search() {
        const QString sought = search_->text().trimmed();
        const bool onKeys = keysTab_->isChecked();
        const bool namesTerm = std::ranges::any_of(terms_.front().entries, [&](const Term& term) {
            return term.name.compare(sought, Qt::CaseInsensitive) == 0;
        });
        if ((onKeys && namesTerm) || (html(onKeys).isEmpty() && !html(!onKeys).isEmpty())) {
            (onKeys ? termsTab_ : keysTab_)->setChecked(true);
        }
        showPage();
    }

    void showPage() {
        if (const QString page = html(keysTab_->isChecked()); !page.isEmpty()) {
            page_->setHtml(page);
        } else {
            page_->setPlainText(
                Texts::tr("Nothing here mentions “%1”.").arg(search_->text().trimmed()));
        }
    }

    std::vector<Section> keys_;
    std::vector<Section> terms_;
    Button* keysTab_;
    Button* termsTab_;
    QLineEdit* search_;
    QTextBrowser* page_;
};

} // namespace

void showKeys(const Actions& actions, QWidget* window, const QString& term) {
    auto* dialog = new HelpDialog(actions, window, term);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void showAbout(QWidget* window) {
    QStringList paragraphs{
        Texts::tr("Shows how neurons learn, with every number checkable by hand. It "
                  "is free software, under version 3 of the GNU General Public License."),
        Texts::tr("It is built with these libraries: %1.")
            .arg("Qt (LGPL 3; Qt Charts, GPL 3), Eigen (MPL 2.0), fast_float (Apache 2.0), fmt "
                 "(MIT), giflib (MIT), GLPK (GPL 3), "
                 "Highway (Apache 2.0), libcsv (LGPL 2.1), utf8proc (MIT), minizip (zlib), zlib "
                 "(zlib)"),
        Texts::tr("The measured data sets that come with it are the work of others:")};
    for (const BuiltIn& builtIn : builtIns()) {
        if (builtIn.kind == BuiltIn::Kind::Measured) {
            paragraphs << qt(
                tr("%1: %2", builtIn.title.translated(), openSource(qt(builtIn.name))->credit));
        }
    }
    paragraphs.insert(1, translationNotice());
    paragraphs.removeAll(QString());
    Dialog::tell(window, "Neuron Lab " + QCoreApplication::applicationVersion(),
                 paragraphs.join("\n\n"));
}

} // namespace neuronlab
