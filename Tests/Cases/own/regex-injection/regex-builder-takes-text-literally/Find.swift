import RegexBuilder
import UIKit

func hasCopiedLabel(_ page: String) -> Bool {
  let label = UIPasteboard.general.string ?? ""
  let regex = Regex {
    label
    OneOrMore(.digit)
  }
  return page.contains(regex)
}
