#include "tests/ui/style/pseudo_language.h"

#include <QAccessible>
#include <QAction>
#include <QComboBox>
#include <QFile>
#include <QPaintEngine>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QTextEdit>
#include <QXmlStreamReader>

extern const char* const textsPath;

namespace neuronlab {
namespace {

QString keyOf(const QString& context, const QString& source, const QString& comment, bool counts) {
    return QStringList{context, source, comment, counts ? "n" : ""}.join(QChar::Null);
}

/// Paints nothing, and notes each piece of text.
class TextRecorder : public QPaintDevice, private QPaintEngine {
public:
    explicit TextRecorder(const QWidget& widget)
        : QPaintEngine(AllFeatures), like_(widget.size(), QImage::Format_RGB32) {}

    QPaintEngine* paintEngine() const override { return engine_; }

    QStringList texts;

private:
    int metric(PaintDeviceMetric wanted) const override {
        switch (wanted) {
        case PdmWidth:
            return like_.width();
        case PdmHeight:
            return like_.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return like_.logicalDpiX();
        }
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override {
        texts << item.text();
    }
    Type type() const override { return User; }

    QImage like_;
    QPaintEngine* engine_ = this;
};

QString plain(const QString& text) {
    return text.startsWith('<') ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
}

} // namespace

PseudoCatalogue::PseudoCatalogue() {
    QFile file(textsPath);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("Build the target \"texts\" first.");
    }
    QHash<QString, QString> message;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        xml.readNext();
        const QString name = xml.name().toString();
        if (xml.isStartElement() && name == "message") {
            message = {{"name", message["name"]},
                       {"counts", xml.attributes().value("numerus").toString()}};
        } else if (xml.isStartElement() &&
                   QStringList{"name", "source", "comment"}.contains(name)) {
            message[name] = xml.readElementText();
        } else if (xml.isEndElement() && name == "message") {
            texts_ << message["source"] << message["comment"];
            keys_ << keyOf(message["name"], message["source"], message["comment"],
                           message["counts"] == "yes");
        }
    }
}

QString PseudoCatalogue::translate(const char* context, const char* source, const char* comment,
                                   int count) const {
    if (!keys_.contains(keyOf(context, source, comment, count >= 0))) {
        return {};
    }
    static const QRegularExpression letter(R"((?:%n|\*\.\w+)(*SKIP)(*FAIL)|[A-Za-z])");
    QString text = source;
    for (const QRegularExpressionMatch& match : letter.globalMatch(QString(source))) {
        QChar& each = text[match.capturedStart()];
        each = QChar(each.isUpper() ? each.unicode() - u'A' + u'А' : each.unicode() - u'a' + u'а');
    }
    return text;
}

QStringList paintedTextsIn(QWidget& widget) {
    TextRecorder recorder(widget);
    widget.render(&recorder);
    return recorder.texts;
}

QStringList textsIn(QWidget& widget) {
    QStringList texts = paintedTextsIn(widget);
    for (QWidget* part : QList{&widget} + widget.findChildren<QWidget*>()) {
        texts << part->accessibleName() << plain(part->toolTip()) << part->windowTitle()
              << plain(part->property("text").toString())
              << part->property("placeholderText").toString();
        if (part->isVisible()) {
            texts << plain(
                QAccessible::queryAccessibleInterface(part)->text(QAccessible::Description));
        }
        if (const auto* box = qobject_cast<QComboBox*>(part)) {
            for (int item = 0; item < box->count(); ++item) {
                texts << box->itemText(item);
            }
        } else if (const auto* page = qobject_cast<QTextEdit*>(part)) {
            texts << page->toPlainText();
        }
    }
    for (const QAction* action : widget.findChildren<QAction*>()) {
        texts << action->text() << plain(action->toolTip());
    }
    return texts;
}

} // namespace neuronlab
