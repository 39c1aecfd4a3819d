import Foundation

struct Promotion {
  let referrer: URL
  let page: URL
}
