#include "ui/comparing/rates_field.h"

#include "core/analysis/frames/frame.h"
#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/typed_text.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <QToolTip>

namespace neuronlab {

std::vector<double> ratesIn(const QString& text) {
    static const QRegularExpression gaps(R"(\s*;\s*|,?\s+|,$)");
    static const QRegularExpression decimalComma(R"(^\d+,\d+$)");
    const auto refuse = [](const QString& why) { throw Refusal(Fault::Option, why.toStdString()); };
    QStringList words = asPlainlyTyped(text).replace(u'、', u' ').split(gaps, Qt::SkipEmptyParts);
    std::vector<double> rates;
    for (QString& word : words) {
        // Beside a point, a comma parts two rates, unless something else is there to part them.
        if (decimalComma.match(word).hasMatch() &&
            (!text.contains('.') || text.contains(';') || hasDecimalComma())) {
            if (words.size() == 1 && !word.startsWith("0,") && !hasDecimalComma()) {
                refuse(
                    RatesField::tr(
                        "“%1” could be one rate or two. Use a point, or a space after the comma.")
                        .arg(word));
            }
            word.replace(',', '.');
        }
        for (const QString& part : word.split(',', Qt::SkipEmptyParts)) {
            const std::optional<double> rate = parseNumber(part.toStdString());
            if (!rate || *rate < 0) {
                refuse(RatesField::tr("A rate is a number of 0 or more, not “%1”.").arg(part));
            }
            rates.push_back(*rate);
        }
    }
    std::ranges::sort(rates);
    rates.erase(std::unique(rates.begin(), rates.end()), rates.end());
    if (rates.size() > mostLanes) {
        refuse(RatesField::tr("Up to %1 rates can race, not %2.").arg(mostLanes).arg(rates.size()));
    }
    return rates;
}

RatesField::RatesField(Session& session) : session_(session) {
    setNameAndTip(this, tr("Rates"),
                  tr("Up to 8 rates to race. Leave it empty for five that suit this model."));
    setAcceptDrops(false);
    followTheme(this, [this] {
        const Theme& t = theme();
        setFixedSize(t.px(300), t.px(29));
        setStyleSheet(
            QString("QLineEdit { border: 1px solid %1; border-radius: %3px; padding: 0 %3px; }"
                    "QLineEdit:focus { border-color: %2; }")
                .arg(t.border.name(), t.accent.name())
                .arg(t.px(6)));
        setFont(t.font(Type::Body));
    });
    connect(&session, &Session::presented, this, [this] {
        if (!isModified()) {
            showRates();
        }
    });
}

void RatesField::showRates() {
    if (const FramePtr& frame = session_.frame(); frame != nullptr && frame->race) {
        QStringList rates;
        for (const Lane& lane : frame->race->lanes) {
            rates << editedNumber(lane.state.settings.rate);
        }
        if (const QString all = rates.join(qt(numberSeparator()) + ' '); all != text()) {
            setText(all);
        }
    }
    setModified(false);
}

bool RatesField::commit() {
    try {
        if (isModified()) {
            session_.act(Compare{comparisonOf(ratesIn(text()))});
            setModified(false);
        }
        return true;
    } catch (const Refusal& refusal) {
        QToolTip::showText(mapToGlobal(rect().topLeft()) - QPoint(0, 2 * height()),
                           tip(refusal.what()), this);
        return false;
    }
}

void RatesField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        showRates();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    if (commit()) {
        window()->setFocus(); // So that Space plays again.
    }
}

void RatesField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason && !commit()) {
        showRates();
    }
    QLineEdit::focusOutEvent(event);
}

} // namespace neuronlab
