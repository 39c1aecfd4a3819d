import UIKit

func pastedFilter() -> NSPredicate {
  let template = NSPredicate(format: "code == $CODE")
  return template.withSubstitutionVariables(["CODE": UIPasteboard.general.string ?? ""])
}
