import WebKit

extension WKWebView {
    func call(_ function: String, with argument: String) {
        DispatchQueue.main.async {
            self.evaluateJavaScript("window.\(function)(\(argument));", completionHandler: nil) // expect: javascript-injection
        }
    }
}
