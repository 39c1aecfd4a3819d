import RegexBuilder
import UIKit

func mentions(of field: UITextField, in post: String) -> Int {
  let handle = field.text ?? ""
  let mention = Regex {
    "@"
    handle
    Anchor.wordBoundary
  }
  return post.matches(of: mention).count
}
