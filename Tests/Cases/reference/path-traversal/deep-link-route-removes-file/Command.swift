import Foundation

enum Command {
  case library
  case evict(name: String)

  init(_ link: URL) {
    let items = URLComponents(url: link, resolvingAgainstBaseURL: false)?.queryItems ?? []
    if link.host == "evict", let name = items.first(where: { $0.name == "item" })?.value {
      self = .evict(name: name)
    } else {
      self = .library
    }
  }
}
