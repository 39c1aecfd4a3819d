import LocalAuthentication

func unlock(_ done: @escaping (Data?) -> Void) {
  let context = LAContext()
  context.evaluatePolicy(.deviceOwnerAuthentication, localizedReason: "Unlock") { ok, _ in
    done(ok ? Store().read(using: context) : nil)
  }
}
