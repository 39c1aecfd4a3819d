import UIKit

extension String {
  func localized(_ values: CVarArg...) -> String {
    String(format: NSLocalizedString(self, comment: ""), arguments: values)
  }
}
func pastedNotice() -> String { "pasted.notice".localized(UIPasteboard.general.string ?? "") }
