import LocalAuthentication
import Promises

extension LAContext {
  func evaluatePolicy(_ policy: LAPolicy, localizedReason: String) -> Promise<Void> {
    Promise<Void> { fulfill, reject in
      self.evaluatePolicy(policy, localizedReason: localizedReason) { ok, error in
        if ok { fulfill(()) } else { reject(error!) }
      }
    }
  }
}

final class Safe {
  private let context: LAContext
  private let items: ItemSource

  convenience init(name: String) { self.init(items: BoundItems()) }

  init(items: ItemSource) {
    let context = LAContext()
    context.localizedFallbackTitle = ""
    self.context = context
    self.items = items
  }

  func open() -> Promise<Data?> {
    context.evaluatePolicy(.deviceOwnerAuthentication, localizedReason: "Open").then {
      self.items.read("safe", context: self.context)
    }
  }
}

func makeSafe0() -> Safe { Safe(name: "safe0") }
func makeSafe1() -> Safe { Safe(name: "safe1") }
func makeSafe2() -> Safe { Safe(name: "safe2") }
