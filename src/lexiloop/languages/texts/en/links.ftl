link-broken = This link is cut short or mistyped. Ask for it again, and open it whole.
link-native-language = This link is for people who learn { $language }, and that is set as your native language. You can change it in Settings.
