import FirebaseMessaging

func showRegistration() {
  Messaging.messaging().token { token, error in
    if let token = token { print("registration: \(token)") }
  }
}
