#include "ui/documents/encoding_dialog.h"

#include "ui/style/language.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTextCodec>

#include <utility>

namespace neuronlab {
namespace {

constexpr int shownLines = 6;

} // namespace

EncodingDialog::EncodingDialog(const QString& name, QByteArray sample, QWidget* parent)
    : Dialog(tr("How is this file written?"), parent), sample_(std::move(sample)),
      encodings_(new ChoiceBox) {
    addText(tr("“%1” is not UTF-8 text. Choose the encoding that makes its letters come out right.")
                .arg(name));
    for (const auto& [script, encoding] : {std::pair{tr("Western European"), "windows-1252"},
                                           {tr("Western European, old Macs"), "macintosh"},
                                           {tr("Central European"), "windows-1250"},
                                           {tr("Baltic"), "windows-1257"},
                                           {tr("Turkish"), "windows-1254"},
                                           {tr("Cyrillic"), "windows-1251"},
                                           {tr("Greek"), "windows-1253"},
                                           {tr("Hebrew"), "windows-1255"},
                                           {tr("Arabic"), "windows-1256"},
                                           {tr("Vietnamese"), "windows-1258"},
                                           {tr("Simplified Chinese"), "gb18030"},
                                           {tr("Traditional Chinese"), "big5"},
                                           {tr("Japanese"), "shift_jis"},
                                           {tr("Korean"), "euc-kr"},
                                           {tr("Unicode without its mark"), "utf-16le"}}) {
        if (QTextCodec::codecForName(encoding) != nullptr) {
            encodings_->addItem(tr("%1 (%2)").arg(script, encoding), QByteArray(encoding));
        }
    }
    encodings_->setPlaceholderText(tr("Choose an encoding"));
    encodings_->setCurrentIndex(encodings_->findData(usualEncoding().toUtf8()));
    setNameAndTip(encodings_, tr("Encoding"), tr("How the file's bytes stand for letters."));
    content()->addWidget(encodings_);

    preview_ = addText();
    preview_->setWordWrap(false);
    preview_->setAlignment(Qt::AlignTop);
    preview_->setMargin(theme().px(8));
    preview_->setFixedSize(theme().px(520),
                           shownLines * preview_->fontMetrics().lineSpacing() + theme().px(28));
    preview_->setStyleSheet(QString("background: %1; color: %2; border-radius: 6px")
                                .arg(theme().accentWash.name(), theme().ink.name()));
    preview_->setAccessibleDescription(tr("Some lines of the file, in the chosen encoding."));
    outcome_ = addText();
    markAsMessage(*outcome_);
    outcome_->setStyleSheet("color: " + theme().wrong.name());
    addCancel();
    use_ = addAccept(tr("Use this encoding"), tr("Reads the file in this encoding."));
    connect(encodings_, &QComboBox::currentIndexChanged, this, &EncodingDialog::showSample);
    showSample();
}

std::string EncodingDialog::encoding() const {
    return encodings_->currentData().toByteArray().toStdString();
}

void EncodingDialog::showSample() {
    const bool isChosen = encodings_->currentIndex() >= 0;
    QTextDecoder decoder(QTextCodec::codecForName(isChosen ? encoding().c_str() : "UTF-8"));
    QString text = decoder.toUnicode(sample_);
    QStringList lines = text.replace('\r', '\n')
                            .replace('\t', "   ")
                            .remove(QChar::Null)
                            .split('\n', Qt::SkipEmptyParts)
                            .mid(0, shownLines);
    for (QString& line : lines) {
        line = preview_->fontMetrics().elidedText(line, Qt::ElideRight,
                                                  preview_->width() - theme().px(24));
    }
    preview_->setText(lines.join('\n'));
    outcome_->setText(isChosen && decoder.hasFailure() ? tr("The file is not in this encoding.")
                                                       : "");
    announce(*outcome_);
    use_->setEnabled(isChosen && !decoder.hasFailure());
}

} // namespace neuronlab
