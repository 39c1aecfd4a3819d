import Alamofire

func makeSession() -> Session {
  let trust = ServerTrustManager(evaluators: [  // expect: tls-validation-disabled
    "api.example.com": DisabledTrustEvaluator()
  ])
  return Session(serverTrustManager: trust)
}
